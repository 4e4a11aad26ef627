import{b as r}from"/assets/chunk-22XS2PI7.js";function s(n,t,o){return r.ask(n,t,o)}export{s as a};
