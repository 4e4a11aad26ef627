import{a as r}from"/assets/chunk-RBDTC3YR.js";import{a as o}from"/assets/chunk-EMGGYYSY.js";var m=o(r);export{m as a};
