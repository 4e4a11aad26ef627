import"/assets/chunk-RPU65GI5.js";
