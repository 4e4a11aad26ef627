import{a as o}from"/assets/chunk-BSP2O2E4.js";import{a as r}from"/assets/chunk-Z2BHSTWG.js";var m=o(r);export{m as a};
