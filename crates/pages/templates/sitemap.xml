<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- if with_games %}
{%- for game in crate::GAMES %}
<url><loc>{{ site.url }}{{ game.path }}</loc></url>
{%- endfor %}
{%- for path in ["/unlimited", "/archive", "/answers"] %}
<url><loc>{{ site.url }}{{ path }}</loc></url>
{%- endfor %}
{%- endif %}
{%- for number in numbers %}
<url><loc>{{ site.url }}/answers/{{ number }}</loc></url>
{%- endfor %}
</urlset>
