function e(){return Math.floor(Math.random()*2**32)}export{e as a};
