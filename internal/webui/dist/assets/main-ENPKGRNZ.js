import"/assets/chunk-YDKIVP6B.js";
