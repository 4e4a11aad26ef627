import{a as t}from"/assets/chunk-XR3F26LY.js";import{w as o}from"/assets/chunk-HXXYURQ7.js";function s(r){return o(t,`card/${r}`)??r}export{s as a};
