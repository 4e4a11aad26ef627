import{a as o}from"/assets/chunk-DNH3KZS2.js";import{a as r}from"/assets/chunk-QLHUNI57.js";var m=o(r);export{m as a};
