import{a,b,c}from"/assets/chunk-W7QPG5J3.js";import"/assets/chunk-Z4TZIK6C.js";export{a as copyState,b as fetchCopy,c as keepCopy};
