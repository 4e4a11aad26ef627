import{a,b,c}from"/assets/chunk-OIHTBF6R.js";import"/assets/chunk-D4PDMAKR.js";export{a as copyState,b as fetchCopy,c as keepCopy};
