import{u as e,y as t}from"/assets/chunk-HXXYURQ7.js";var r={name:"chess",title:()=>e(t.name),surfaces:["plane","cylinder","mobius","torus","klein","genus2"],motif:"chequered"};export{r as a};
