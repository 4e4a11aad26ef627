var e=["plane","cylinder","torus","mobius","klein","projective","sphere"];export{e as a};
