import"/assets/chunk-HXXYURQ7.js";
