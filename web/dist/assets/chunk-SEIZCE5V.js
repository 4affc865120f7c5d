import{J as o}from"/assets/chunk-5XMUGUFZ.js";var s=o("lessons",[]);export{s as a};
