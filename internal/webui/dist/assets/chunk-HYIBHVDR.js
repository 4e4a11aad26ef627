import{a as r}from"/assets/chunk-WCJ5JTQ6.js";import{a as o}from"/assets/chunk-4UYPCPEA.js";var m=o(r);export{m as a};
