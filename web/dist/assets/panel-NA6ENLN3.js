import{a}from"/assets/chunk-RZQM57DG.js";import"/assets/chunk-HRWHXSRW.js";import"/assets/chunk-NRR4CSW2.js";import"/assets/chunk-5XMUGUFZ.js";export{a as default};
