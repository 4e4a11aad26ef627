import{a as r}from"/assets/chunk-7AMKHT25.js";import{a as o}from"/assets/chunk-DNH3KZS2.js";var m=o(r);export{m as a};
