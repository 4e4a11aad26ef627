import{a as o}from"/assets/chunk-NILJZ52D.js";import{a as r}from"/assets/chunk-SZPBOCKB.js";var m=o(r);export{m as a};
