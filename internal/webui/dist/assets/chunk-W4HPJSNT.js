import{d as n}from"/assets/chunk-RPU65GI5.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
