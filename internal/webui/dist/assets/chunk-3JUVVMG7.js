import{a as r}from"/assets/chunk-6NP6BVD6.js";import{a as o}from"/assets/chunk-YPHLANSR.js";var m=o(r);export{m as a};
