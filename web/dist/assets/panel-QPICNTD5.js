import{a}from"/assets/chunk-VXXAWFFL.js";import"/assets/chunk-O2TR7TRJ.js";import"/assets/chunk-NVDRECDO.js";import"/assets/chunk-6BUOLFKT.js";export{a as default};
