import{a,b,c}from"/assets/chunk-LY3VRIZX.js";import"/assets/chunk-WOJARISY.js";export{a as copyState,b as fetchCopy,c as keepCopy};
