import{J as o}from"/assets/chunk-6BUOLFKT.js";var s=o("lessons",[]);export{s as a};
