<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ page.site.settings.language }}">
  <title>{{ page.t("price.answers.feed_title") }}</title>
  <id>{{ page.origin }}/feed.xml</id>
  <link rel="self" href="{{ page.origin }}/feed.xml"/>
  <link href="{{ page.origin }}/answers"/>
  <updated>{{ updated }}</updated>
  <author><name>{{ page.t("site.name") }}</name></author>
  {%- for answer in answers.iter().rev() %}
  <entry>
    <title>{{ answer.title() }}</title>
    <id>{{ page.origin }}/answers/{{ answer.number }}</id>
    <link href="{{ page.origin }}/answers/{{ answer.number }}"/>
    <updated>{{ answer.published_at() }}</updated>
    <summary>{{ answer.winning_range("price.answers.feed_entry").with("price", answer.price()) }}</summary>
  </entry>
  {%- endfor %}
</feed>
