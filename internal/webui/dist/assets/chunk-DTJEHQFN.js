import{R as i,u as t}from"/assets/chunk-HXXYURQ7.js";var o={name:"shogi",title:()=>t(i.name),surfaces:["plane","torus","klein","genus2"],motif:"squares"};export{o as a};
