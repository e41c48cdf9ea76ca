use_default_settings:
  engines:
    # Each engine is sent the name. These two take it in a POST, so it stays out of URLs and of SearXNG's warnings.
    keep_only: [duckduckgo, startpage]
general:
  debug: false
  enable_metrics: false
search:
  formats: [json]
  autocomplete: ""
server:
  limiter: false
  public_instance: false
  image_proxy: false
plugins: {}
