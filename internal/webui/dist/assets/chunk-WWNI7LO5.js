import{q as e,u as t}from"/assets/chunk-OOKDP73B.js";var r={name:"chess",title:()=>e(t.name),surfaces:["plane","cylinder","mobius","torus","klein","genus2"],motif:"chequered"};export{r as a};
