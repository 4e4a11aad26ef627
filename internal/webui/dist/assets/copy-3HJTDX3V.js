import{a,b,c}from"/assets/chunk-ML7GMNIW.js";import"/assets/chunk-VVQ45RHU.js";export{a as copyState,b as fetchCopy,c as keepCopy};
