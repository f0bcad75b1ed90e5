accent: "#7a2e2e"
formats: {price: cents}
