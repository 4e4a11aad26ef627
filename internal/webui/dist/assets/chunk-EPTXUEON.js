import{d as n}from"/assets/chunk-YDKIVP6B.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
