var f;function t(e){f=e}function c(e){f?.(e)}export{t as a,c as b};
