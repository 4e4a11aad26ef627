import{a}from"/assets/chunk-BJ6FRCZ3.js";import"/assets/chunk-RPU65GI5.js";export{a as sceneOf};
