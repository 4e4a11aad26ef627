import{a as o}from"/assets/chunk-YPHLANSR.js";import{a as r}from"/assets/chunk-RDA6MZDR.js";var m=o(r);export{m as a};
