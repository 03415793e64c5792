-- Each model writes its own rows there as it is built, so this view needs no ref.
select distinct * exclude (model)
from meta.model_skips
order by all
