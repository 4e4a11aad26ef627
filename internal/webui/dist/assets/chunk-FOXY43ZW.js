import{a as r}from"/assets/chunk-Q4DVM5CD.js";import{a as o}from"/assets/chunk-SRW6YBQU.js";var m=o(r);export{m as a};
