import{b as r}from"/assets/chunk-MS72UQMJ.js";function s(n,t,o){return r.ask(n,t,o)}export{s as a};
