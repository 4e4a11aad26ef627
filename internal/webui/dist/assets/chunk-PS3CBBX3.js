import{a as i}from"/assets/chunk-4MDULJ26.js";import{e as t}from"/assets/chunk-EM56QQBZ.js";var o={name:"shogi",title:()=>t(i.name),surfaces:["plane","torus","klein","genus2"]};export{o as a};
