import{a as o}from"/assets/chunk-EMGGYYSY.js";import{a as r}from"/assets/chunk-E5G6ZHKP.js";var m=o(r);export{m as a};
