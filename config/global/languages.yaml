default_languages: [en]  # of a tenant that names none
