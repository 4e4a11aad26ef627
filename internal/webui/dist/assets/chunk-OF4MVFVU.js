import{a as r}from"/assets/chunk-WFOKL2U3.js";import{a as o}from"/assets/chunk-BSP2O2E4.js";var m=o(r);export{m as a};
