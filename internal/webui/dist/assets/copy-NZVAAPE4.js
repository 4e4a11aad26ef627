import{a,b,c}from"/assets/chunk-NHS5RJZ7.js";import"/assets/chunk-C6S5UPKG.js";export{a as copyState,b as fetchCopy,c as keepCopy};
