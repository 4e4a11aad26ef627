import{a as o}from"/assets/chunk-ONF5DK3V.js";import{a as r}from"/assets/chunk-HBT32BCM.js";var m=o(r);export{m as a};
