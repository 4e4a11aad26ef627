import{a,b,c}from"/assets/chunk-K6NVL6JG.js";import"/assets/chunk-RPU65GI5.js";export{a as copyState,b as fetchCopy,c as keepCopy};
