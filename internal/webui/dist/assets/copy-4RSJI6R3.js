import{a,b,c}from"/assets/chunk-SEVJIL25.js";import"/assets/chunk-6SDSHTIP.js";export{a as copyState,b as fetchCopy,c as keepCopy};
