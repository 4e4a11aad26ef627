import{b as r}from"/assets/chunk-7NMVD7RW.js";function s(n,t,o){return r.ask(n,t,o)}export{s as a};
