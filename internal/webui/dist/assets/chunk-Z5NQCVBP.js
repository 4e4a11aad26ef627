import{a as o}from"/assets/chunk-SRW6YBQU.js";import{a as r}from"/assets/chunk-HSRMZSHZ.js";var m=o(r);export{m as a};
