"""Prints the loaded tenants that have a channel to be polled, for `elo up`."""

from elo.store.catalog import tenants

if __name__ == "__main__":
    for tenant in tenants.all().values():
        if tenant.settings.telegram and not tenant.settings.telegram.public_url:
            print(tenant.name)
