import{N as i,q as t}from"/assets/chunk-OOKDP73B.js";var o={name:"shogi",title:()=>t(i.name),surfaces:["plane","torus","klein","genus2"],motif:"squares"};export{o as a};
