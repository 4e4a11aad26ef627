import{a as t}from"/assets/chunk-B73AATJK.js";import{B as o}from"/assets/chunk-RPU65GI5.js";function s(r){return o(t,`card/${r}`)??r}export{s as a};
