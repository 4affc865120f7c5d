import{c as o}from"/assets/chunk-KHCCRJBH.js";var s=o("lessons",[]);export{s as a};
