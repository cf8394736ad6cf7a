<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <title>{{ site.title }} answers</title>
  <id>{{ site.url }}/feed.xml</id>
  <link rel="self" href="{{ site.url }}/feed.xml"/>
  <link href="{{ site.url }}/answers"/>
  <updated>{{ newest.closes_at() }}</updated>
  <author><name>{{ site.title }}</name></author>
  {%- for answer in answers.iter().rev() %}
  <entry>
    <title>#{{ answer.number }}: {{ answer.label() }}</title>
    <id>{{ site.url }}/answers/{{ answer.number }}</id>
    <link href="{{ site.url }}/answers/{{ answer.number }}"/>
    <updated>{{ answer.date.closes_at() }}</updated>
    <summary>The price was {{ answer.price() }}. Guesses from {{ answer.winning_range() }} won.</summary>
  </entry>
  {%- endfor %}
</feed>
