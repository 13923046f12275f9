// The one script that travels with each widget. Everything else is fetched once, over HTTP.
export default {
  render({ model, el }) {
    const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
    const base = config.baseUrl ?? "/";
    const mounted = import(new URL(`${base}${model.get("_assets")}hosts/kernel.js`, location.href)).then(
      (module) => module.attach(el, model, base),
      () => {
        el.textContent = navigator.language.startsWith("fr")
          ? "Les scripts de farmwidgets sont introuvables. Rechargez la page, ou installez farmwidgets là où tourne le serveur Jupyter."
          : "The scripts of farmwidgets were not found. Reload the page, or install farmwidgets where the Jupyter server runs.";
      },
    );
    return () => mounted.then((close) => close?.());
  },
};
