import{u as e,y as t}from"/assets/chunk-YDKIVP6B.js";var r={name:"chess",title:()=>e(t.name),surfaces:["plane","cylinder","mobius","torus","klein","genus2"],motif:"chequered"};export{r as a};
