import{b as r}from"/assets/chunk-JI3K4YV5.js";function s(n,t,o){return r.ask(n,t,o)}export{s as a};
